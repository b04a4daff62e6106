"""A one-node Slurm in namespaces of its own: it needs no privilege, and can reach no other host."""

import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

from classroom import need_user_namespaces
from harness import need

CONFIGURATION = """
ClusterName=test
SlurmctldHost=localhost(127.0.0.2)
SlurmUser=daemon
SlurmdUser=daemon
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmctldLogFile={folder}/slurmctld.log
SlurmdLogFile={folder}/slurmd.log
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.2 CPUs=3
PartitionName=main Nodes=node Default=YES State=UP
"""

# The shell is the first process of a PID namespace, so when its input closes, all of Slurm ends with it.
START = """
set -e
hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo
mungekey --create --keyfile munge.key
munged --force --key-file "$PWD/munge.key" --socket "$PWD/munge.socket" --pid-file "$PWD/munge.pid" \\
    --log-file "$PWD/munge.log" --seed-file "$PWD/munge.seed"
slurmctld
slurmd -N node
echo started
cat  # While it waits for this, the shell also reaps orphans, as Slurm expects of the first process.
exit
"""

# Not as root, since Slurm would then try to change its groups.
UNSHARE = ["unshare", "--map-user=daemon", "--map-group=daemon", "--keep-caps", "--net", "--uts", "--pid", "--fork",
           "--kill-child", "--mount-proc"]


def wait_until(condition, what):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)


class Slurm:
    def __init__(self, pid, env):
        self.env = env
        self.prefix = ["nsenter", f"--target={pid}", "--user", "--net", "--uts", "--preserve-credentials"]

    def run(self, *command):
        return subprocess.run([*self.prefix, *command], env={**os.environ, **self.env}, check=True,
                              capture_output=True, text=True).stdout


@contextlib.contextmanager
def private_slurm():
    path = os.environ["PATH"] + ":/usr/sbin:/sbin"
    need("nsenter", "ip", "mungekey", "munged", "slurmctld", "slurmd", "sbatch", env={**os.environ, "PATH": path})
    need_user_namespaces()
    with tempfile.TemporaryDirectory(prefix="slurm-") as name:
        folder = Path(name)
        (folder / "slurm.conf").write_text(CONFIGURATION.format(folder=folder))
        env = {"SLURM_CONF": str(folder / "slurm.conf"), "PATH": path}
        with subprocess.Popen([*UNSHARE, "sh", "-c", START], cwd=folder, text=True,
                              env={**os.environ, **env}, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cluster:
            try:
                assert cluster.stdout.readline() == "started\n"
                slurm = Slurm(cluster.pid, env)
                wait_until(lambda: slurm.run("sinfo", "--noheader", "--format=%T").strip() == "idle", "the node is up")
                yield slurm
            finally:
                for log in folder.glob("slurm*.log"):
                    print(log.read_text())
