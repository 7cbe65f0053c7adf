"""A real Dovecot on loopback, with TLS. Any user may sign in, and has a Maildir of their own."""

import grp
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import trustme

PASSWORD, ACCESS_TOKEN = "open-sesame", "an-access-token"

_SETTINGS = """
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
protocols = imap
listen = 127.0.0.1
ssl = yes
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
first_valid_uid = 1
default_client_limit = 2000
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap {{
  service_count = 0
}}
service imap-login {{
  service_count = 0
  chroot =
  inet_listener imap {{
    port = {plain}
  }}
  inet_listener imaps {{
    port = {tls}
  }}
}}
ssl_cert = <{root}/server.pem
ssl_key = <{root}/server.pem
mail_location = maildir:~/Maildir
mail_fsync = never
passdb {{
  driver = static
  mechanisms = xoauth2
  args = password={token}
}}
passdb {{
  driver = static
  mechanisms = plain
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={root}/home/%u
}}
"""


def _free_ports():
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
        return [each.getsockname()[1] for each in sockets]


class Dovecot:
    def __init__(self, root):
        # It will not serve mail as root.
        self.root, self.owner = root, pwd.getpwuid(os.getuid() or pwd.getpwnam("nobody").pw_uid)
        self.plain_port, self.tls_port = _free_ports()
        self.authority, self._serial = trustme.CA(), count()
        certificate = self.authority.issue_cert("127.0.0.1")
        certificate.private_key_and_cert_chain_pem.write_to_path(root / "server.pem")
        settings = _SETTINGS.format(
            root=root,
            user=self.owner.pw_name,
            group=grp.getgrgid(self.owner.pw_gid).gr_name,
            plain=self.plain_port,
            tls=self.tls_port,
            password=PASSWORD,
            token=ACCESS_TOKEN,
        )
        (root / "dovecot.conf").write_text(settings)

    def own(self, *paths):
        for path in paths:
            os.chown(path, self.owner.pw_uid, self.owner.pw_gid)

    def mailbox(self):
        return Maildir(self, f"editor{next(self._serial)}")


class Maildir:
    def __init__(self, server, user):
        self.server, self.user, self._serial = server, user, count(1)
        self.path = server.root / "home" / user / "Maildir"
        for part in ("new", "cur", "tmp"):
            (self.path / part).mkdir(parents=True)
        server.own(self.path.parent, self.path, *self.path.iterdir())

    def deliver(self, message, arrived=None):
        """The time of its file is the server's time of arrival."""
        draft = self.path / "tmp" / f"{1_700_000_000 + next(self._serial)}.test"
        draft.write_bytes(bytes(message))
        self.server.own(draft)
        if arrived:
            os.utime(draft, (arrived.timestamp(),) * 2)
        return draft.rename(self.path / "new" / draft.name)

    def files(self):
        """A flag, or a message that has been seen, changes a file's name or folder."""
        return sorted(path for part in ("new", "cur") for path in (self.path / part).iterdir())

    def renumber(self):
        """As a server that has lost its index does: other UIDs, under another UIDVALIDITY."""
        for path in self.path.glob("dovecot*"):
            path.unlink()
        uids = self.path / "dovecot-uidlist"
        uids.write_text(f"3 V{next(self._serial)} N1\n")
        self.server.own(uids)
        for number, path in enumerate(reversed(self.files())):
            path.rename(path.with_name(f"{1_600_000_000 + number}.{next(self._serial)}.test"))


@contextmanager
def running():
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
    assert program, "Dovecot is missing. `make test` installs it."
    # Not pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="imap-", ignore_cleanup_errors=True) as name:
        (root := Path(name)).chmod(0o755)
        server = Dovecot(root)
        with subprocess.Popen([program, "-F", "-c", root / "dovecot.conf"]) as process:
            try:
                while not _listens(server.tls_port):
                    assert process.poll() is None, "These settings are for Dovecot 2.3."
                    time.sleep(0.02)
                yield server
            finally:
                process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
