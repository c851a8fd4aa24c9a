"""A real OpenSSH server on loopback, which accepts one throwaway key."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.pseudo_terminal import DEADLINE

SSHD = shutil.which("sshd", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin"]))
HAS_OPENSSH = bool(SSHD and shutil.which("ssh") and shutil.which("ssh-keygen"))


@dataclass(frozen=True)
class Server:
    folder: Path
    port: int

    def login(self, command: Sequence[str | Path], env: Mapping[str, str | Path]) -> list[str]:
        """The client's command line. It reads none of the user's own keys or settings."""
        remote = shlex.join(["env", "LANG=C.UTF-8", *(f"{name}={env[name]}" for name in env), *map(str, command)])
        options = {
            "IdentityFile": self.folder / "client", "IdentitiesOnly": "yes", "IdentityAgent": "none",
            "UserKnownHostsFile": self.folder / "known_hosts", "HostKeyAlias": "tutor", "BatchMode": "yes",
            "Port": self.port, "User": getpass.getuser(), "LogLevel": "ERROR",
        }  # fmt: skip
        flags = [f"-o{name}={value}" for name, value in options.items()]
        return ["ssh", "-tt", "-F", os.devnull, *flags, "127.0.0.1", f"exec {remote}"]


@contextmanager
def ssh_server(folder: Path) -> Iterator[Server]:
    for key in ("host", "client"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    (folder / "known_hosts").write_text("tutor " + (folder / "host.pub").read_text())
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    settings = {
        "ListenAddress": f"127.0.0.1:{port}", "HostKey": folder / "host", "AuthorizedKeysFile": folder / "client.pub",
        "AuthenticationMethods": "publickey", "AllowUsers": getpass.getuser(), "StrictModes": "no", "PidFile": "none",
        "DisableForwarding": "yes", "PermitUserRC": "no",
    }  # fmt: skip
    (folder / "config").write_text("".join(f"{name} {value}\n" for name, value in settings.items()))
    if os.geteuid() == 0 and Path("/run").is_dir():  # root's sshd needs it, and a container has no init to make it
        Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
    log = folder / "log"
    log.touch()
    process = subprocess.Popen([str(SSHD), "-D", "-f", folder / "config", "-E", log], stdin=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + DEADLINE
        while "Server listening" not in log.read_text():
            assert process.poll() is None and time.monotonic() < deadline, f"sshd did not start:\n{log.read_text()}"
            time.sleep(0.02)
        yield Server(folder, port)
    finally:
        process.terminate()
        process.wait()
