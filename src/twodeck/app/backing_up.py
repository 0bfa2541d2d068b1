"""The whole record, going out to a backup and coming back from one."""

from datetime import date

from twodeck.app.messages import File, Reply, Text
from twodeck.app.services import Services
from twodeck.rules.errors import InputError
from twodeck.store.backups import automatic_backups, backup_bytes
from twodeck.store.restoring import restore, restore_all
from twodeck.words import record


class OwnBackups(Reply):
    exists: bool


class RestoreReport(Reply):
    said: Text


def backup(services: Services) -> File:
    content = backup_bytes(services.tables.database)
    return File(content, "application/vnd.sqlite3", f"twodeck-{date.today()}.sqlite3")


def latest(services: Services) -> OwnBackups:
    return OwnBackups(bool(automatic_backups(services.tables.database.path.parent)))


def restore_file(services: Services, file: bytes) -> RestoreReport:
    return RestoreReport(restore(services.tables.database, file).report)


def restore_latest(services: Services) -> RestoreReport:
    if not (files := automatic_backups(services.tables.database.path.parent)):
        raise InputError(record.NO_OWN_BACKUP)
    return RestoreReport(restore_all(services.tables.database, files).report)
