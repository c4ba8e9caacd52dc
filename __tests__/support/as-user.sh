#!/bin/bash
# Usage, as root: as-user.sh sudo|no-sudo PROJECT NODE COMMAND...
# Runs COMMAND in PROJECT as a made-up unprivileged user. The user and its sudo rule exist only in a mount namespace
# of this script's own, so nothing on the machine changes.
set -eu
if [ -z "${IN_OWN_MOUNTS-}" ]; then
  IN_OWN_MOUNTS=1 exec unshare --mount --propagation private bash "$0" "$@"
fi
rule=$1 project=$2 node=$3
shift 3

mount -t tmpfs -o mode=755 own /run
mount -t tmpfs -o mode=755 own /srv
mkdir /srv/project /srv/node /srv/home
mount --bind -o ro "$project" /srv/project
mount --bind -o ro "${node%/bin/*}" /srv/node
# A project with a volume inside it, and the place of a database's socket.
mkdir -p /srv/app/volume /run/postgresql
mount -t tmpfs volume /srv/app/volume
chown -R 4242:4242 /srv/home /srv/app /run/postgresql

printf 'root:*:0:0::/root:/bin/bash\ntester:*:4242:4242::/srv/home:/bin/bash\n' >/run/passwd
printf 'root:x:0:\ntester:x:4242:\n' >/run/group
printf 'Defaults env_reset, use_pty, !syslog, !fqdn, !mail_no_user, !mail_badpass\n' >/run/sudoers
[ "$rule" != sudo ] || echo 'tester ALL=(ALL) NOPASSWD: ALL' >>/run/sudoers
chmod 440 /run/sudoers
for file in passwd group sudoers; do mount --bind /run/$file /etc/$file; done

cd /srv/project
exec setpriv --reuid=4242 --regid=4242 --clear-groups \
  env -i HOME=/srv/home PATH=/srv/node/bin:/usr/local/bin:/usr/bin:/bin CI=true SOCKET_FOLDER=/run/postgresql "$@"
