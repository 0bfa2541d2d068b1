"""The whole record, going out to a backup and coming back from one."""

from datetime import date

from twodeck.app.messages import Json, Reply
from twodeck.app.services import Services
from twodeck.rules.errors import InputError
from twodeck.store.backups import automatic_backups, backup_bytes
from twodeck.store.restoring import restore, restore_all


def backup(services: Services) -> Reply:
    content = backup_bytes(services.tables.database)
    return Reply(200, content, "application/vnd.sqlite3", f"twodeck-{date.today()}.sqlite3")


def latest(services: Services) -> Json:
    return {"exists": bool(automatic_backups(services.tables.database.path.parent))}


def restore_file(services: Services, file: bytes) -> Json:
    return {"said": str(restore(services.tables.database, file))}


def restore_latest(services: Services) -> Json:
    if not (files := automatic_backups(services.tables.database.path.parent)):
        raise InputError("twodeck has made no backup of its own yet.")
    return {"said": str(restore_all(services.tables.database, files))}
