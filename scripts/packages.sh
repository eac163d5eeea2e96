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

# debian_unstable NAME PACKAGE...: prints a folder into which those packages of Debian's unstable, and all that they
# need, are unpacked, as new as they were when it was first asked for. The system's own packages and sources stay as they are.
debian_unstable() {
    local folder=$PWD/build/tools/$1 apt=$PWD/build/tools/$1.apt package mirror
    if [[ $(cat "$folder.packages" 2>/dev/null) != "${*:2}" ]]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sort -u | sed -n 1p)
        if [[ -z $mirror ]]; then
            echo "dev: this needs a system with a Debian mirror and its lists (apt-get update), to fetch ${*:2}" >&2
            return 1
        fi
        echo "dev: unpacking ${*:2} from Debian's unstable into build/tools/$1" >&2
        rm -rf "$folder" "$apt"
        mkdir -p "$folder" "$apt"/{parts,lists/partial,cache/archives/partial}
        : >"$apt/status"
        echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$apt/sources.list"
        local options=(-qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/parts"
            -o Dir::State::Lists="$apt/lists" -o Dir::State::status="$apt/status" -o Dir::Cache="$apt/cache"
            -o APT::Sandbox::User="$(id -un)")
        apt-get "${options[@]}" update >&2 || return
        apt-get "${options[@]}" install --download-only --no-install-recommends "${@:2}" >&2 || return
        for package in "$apt"/cache/archives/*.deb; do
            dpkg-deb --extract "$package" "$folder" || return
        done
        rm -r "$apt"
        echo "${*:2}" >"$folder.packages"
    fi
    echo "$folder"
}
