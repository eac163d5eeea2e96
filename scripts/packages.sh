# shellcheck shell=bash
# Sourced by the scripts that need packages.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing.
install() {
    if ! command -v dpkg-query >/dev/null; then
        echo "dev: not a Debian system, so assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "dev: installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# install_version PACKAGE VERSION ADVICE: as `install`, but fails first if the system has, or would get, another version.
install_version() {
    if command -v apt-cache >/dev/null; then
        local found
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]] || as_root apt-get update -qq >&2
        found=$(LC_ALL=C apt-cache policy "$1" | awk '/Installed:|Candidate:/ && $2 != "(none)" && !seen++ { print $2 }')
        if [[ ${found#*:} != "$2"[-+~]* ]]; then
            echo "dev: this needs $1 $2, but this system has ${found:-no version of it}. $3" >&2
            return 1
        fi
    fi
    install "$1"
}

# conda_forge NAME PACKAGE...: prints a folder that holds those packages, as new as they were when it was first asked for.
conda_forge() {
    local folder=$PWD/build/tools/$1
    if [[ $(cat "$folder.packages" 2>/dev/null) != "${*:2}" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "dev: this needs micromamba (https://mamba.readthedocs.io), to install ${*:2}" >&2
            return 1
        fi
        echo "dev: installing ${*:2} from conda-forge" >&2
        micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "${@:2}" >&2 || return
        echo "${*:2}" >"$folder.packages"
    fi
    echo "$folder"
}
