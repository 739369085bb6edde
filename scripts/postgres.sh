#!/usr/bin/env bash
# Runs an empty PostgreSQL for the live tests, at postgresql://truestop:truestop@127.0.0.1:54329/postgres.
# Usage: scripts/postgres.sh start|stop. Stopping deletes its data. TRUESTOP_POSTGRES_PORT sets another port.
# The tests also need pgbouncer. As root on Debian, this installs whichever of the two is missing.
set -euo pipefail

port=${TRUESTOP_POSTGRES_PORT:-54329}
mkdir -p "$(dirname "$0")/../.servers"
link=$(cd -P "$(dirname "$0")/../.servers" && pwd)/postgres-$port
cd /

is_root() { [ "$(id -u)" = 0 ]; }

# PostgreSQL refuses to run as root, which is the usual user in a container.
as_owner() {
    if is_root; then runuser -u nobody -- "$@"; else "$@"; fi
}

# Debian keeps these programs off a user's PATH.
extend_path() {
    PATH=$PATH:/usr/sbin:/sbin
    for folder in /usr/lib/postgresql/*/bin; do PATH=$PATH:$folder; done
}

install() {
    local missing=()
    command -v initdb >/dev/null || missing+=(postgresql)
    command -v pgbouncer >/dev/null || missing+=(pgbouncer)
    if [ ${#missing[@]} = 0 ]; then return; fi
    if ! is_root || ! command -v apt-get >/dev/null; then
        echo "Install these and put their programs on PATH: ${missing[*]}" >&2
        exit 1
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}"
    extend_path
}

# The data is outside the project, whose folder the user nobody may be unable to read.
create() {
    local home
    home=$(mktemp -d /tmp/truestop-postgres.XXXXXX)
    ln -sfn "$home" "$link"
    echo truestop >"$home/password"
    if is_root; then chown -R nobody "$home"; fi
    as_owner initdb -D "$home/data" -U truestop --pwfile "$home/password" -A scram-sha-256 -E UTF8 --no-locale -N >/dev/null
}

control() { as_owner pg_ctl -D "$(readlink "$link")/data" -s "$@"; }

is_running() { [ -f "$link/data/PG_VERSION" ] && control status >/dev/null; }

start() {
    install
    [ -f "$link/data/PG_VERSION" ] || create
    if ! is_running; then
        local options="-c listen_addresses=127.0.0.1 -c port=$port -c unix_socket_directories=''"
        control -l "$(readlink "$link")/log" -o "$options" -w start || { cat "$link/log" >&2; exit 1; }
    fi
    echo "PostgreSQL is up on port $port. Stop it with: scripts/postgres.sh stop"
}

stop() {
    if is_running; then control -m immediate stop; fi
    if [ -L "$link" ]; then rm -rf "$(readlink "$link")" "$link"; fi
}

extend_path
case "${1:-}" in
    start | stop) "$1" ;;
    *) echo "usage: $0 start|stop" >&2; exit 2 ;;
esac
