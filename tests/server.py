"""A real `twodeck play` process, for the browser tests and the benchmarks."""

import re
import signal
import subprocess
import sys

import twodeck


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "twodeck")):
        self.folder = folder
        self.command = command
        self.process = None
        self.port = 0
        self.first_line = ""

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def link(self):
        """The address that it printed, which lets a browser in."""
        return self.first_line.split()[-1]

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.link.partition('?secret=')[2]}"}

    def start(self, *arguments):
        """Start on a free port, or after a stop on the same port again."""
        options = ["--no-browser", "--port", str(self.port), "--data-dir", str(self.folder)]
        self.process = self.launch(["play", *arguments, *options])
        self.first_line = self.process.stdout.readline()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)/", self.first_line)[1])
        return self

    def launch(self, arguments):
        return subprocess.Popen([*self.command, *arguments], stdout=subprocess.PIPE, text=True)

    def open(self, record):
        """Start with this game on its table."""
        file = self.folder.with_name("game.txt")
        file.write_text(twodeck.write(record), "utf-8")
        return self.start("--file", str(file))

    def stop(self, how=signal.SIGINT):
        """End it with a signal, by default that of Ctrl-C, and wait until it has gone."""
        if self.process:
            self.process.send_signal(how)
            self.process.wait(timeout=60)
            self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)
