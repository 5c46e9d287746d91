# Set-up that the scripts share. Whatever they make goes under build/, which is safe to delete.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD
PYTHON=${PYTHON:-python3}
unset PYTHONPATH

step() { printf '\n==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

make_venv() {
  "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "fleetglm needs Python 3.11 or later. Name one with PYTHON=/path/to/python."
  "$PYTHON" -m venv --clear "$1"
  "$1/bin/python" -m pip install --quiet 'pip>=25.1' # for dependency groups
}

# use_environment NAME GROUP...: activate build/NAME/venv, with these groups of pyproject.toml.
use_environment() {
  WORK=$ROOT/build/$1
  CMAKE_DIR=$WORK/cmake
  shift
  step "Preparing ${WORK#"$ROOT"/}/venv ($*)"
  if [[ ! -e $WORK/venv/ready ]]; then
    make_venv "$WORK/venv"
    touch "$WORK/venv/ready"
  fi
  export VIRTUAL_ENV=$WORK/venv PATH=$WORK/venv/bin:$PATH
  python -m pip install --quiet "${@/#/--group=}"
}

# install_fleetglm OPTION=VALUE...: the build folder is kept, so only what changed is compiled.
install_fleetglm() {
  step "Compiling and installing fleetglm (a few minutes the first time)"
  python -m pip install --quiet --no-build-isolation "-Cbuild-dir=$CMAKE_DIR" \
    "${@/#/-Ccmake.define.}" .
}

cmake_finds_doctest() {
  local probe=$ROOT/build/doctest-probe
  rm -rf "$probe"
  mkdir -p "$probe"
  cat >"$probe/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.26)
project(probe LANGUAGES NONE)
find_package(doctest REQUIRED)
get_target_property(folders doctest::doctest INTERFACE_INCLUDE_DIRECTORIES)
find_file(header doctest/doctest.h PATHS ${folders} NO_DEFAULT_PATH REQUIRED)
END
  cmake -S "$probe" -B "$probe/out" -G Ninja >/dev/null 2>&1
}

# Unpacked rather than installed, which leaves the system alone and needs no root. Debian's CMake
# file names /usr outright, so it is pointed at its own folder.
unpack_debian_doctest() (
  mkdir -p "$1"
  cd "$1"
  { apt-get -qq download doctest-dev || { apt-get -qq update && apt-get -qq download doctest-dev; }; } &&
    dpkg-deb --extract doctest-dev_*.deb . &&
    find usr -name doctestTargets.cmake \
      -exec sed -i 's|"/usr"|"${CMAKE_CURRENT_LIST_DIR}/../../.."|' {} +
)

provide_doctest() {
  local prefix=$ROOT/build/doctest conda
  export CMAKE_PREFIX_PATH=$prefix:$prefix/usr${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
  cmake_finds_doctest && return
  step "Fetching doctest"
  if command -v apt-get >/dev/null; then
    unpack_debian_doctest "$prefix" && cmake_finds_doctest && return
  fi
  for conda in micromamba mamba conda; do
    command -v "$conda" >/dev/null || continue
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      doctest && cmake_finds_doctest && return
  done
  if command -v brew >/dev/null; then
    brew install doctest && cmake_finds_doctest && return
  fi
  fail "the C++ tests need doctest. Install doctest-dev (Debian, Ubuntu), doctest-devel (Fedora)" \
    "or doctest (conda-forge, Homebrew), or add its prefix to CMAKE_PREFIX_PATH."
}

# The tests look for initdb and pg_ctl beside the server's real file.
has_postgres() {
  local server
  server=$(command -v postgres) && "$(dirname "$(realpath "$server")")/initdb" --version >/dev/null
}

# Unpacked too: installing it would start a server. Libraries that the system lacks come with it.
unpack_debian_postgres() (
  mkdir -p "$1"
  cd "$1"
  download() {
    local server needed
    server=$(apt-cache depends postgresql | grep -om1 'postgresql-[0-9][0-9]*') &&
      needed=$(apt-get --simulate --no-install-recommends install "$server" |
        awk '$1 == "Inst" && $2 ~ /^lib/ { print $2 }') &&
      apt-get -qq download "$server" $needed
  }
  { download || { apt-get -qq update && download; }; } || exit
  for package in *.deb; do dpkg-deb --extract "$package" . && rm "$package" || exit; done
  # Only these programs see those libraries.
  mkdir -p bin
  for program in postgres initdb pg_ctl; do
    cat >"bin/$program" <<'END'
#!/bin/sh
root=$(dirname "$(dirname "$0")")
for folder in "$root"/usr/lib/*-linux-*; do export LD_LIBRARY_PATH="$folder"; done
exec "$root"/usr/lib/postgresql/*/bin/"$(basename "$0")" "$@"
END
    chmod +x "bin/$program"
  done
)

provide_postgres() {
  local prefix=$ROOT/build/postgres conda folder
  # Last, so that nothing else of theirs hides the system's programs. Debian keeps it off the PATH.
  for folder in /usr/lib/postgresql/*/bin "$prefix/bin"; do export PATH=$PATH:$folder; done
  has_postgres && return
  step "Fetching PostgreSQL"
  if command -v apt-get >/dev/null; then
    rm -rf "$prefix"
    unpack_debian_postgres "$prefix" && has_postgres && return
  fi
  for conda in micromamba mamba conda; do
    command -v "$conda" >/dev/null || continue
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      postgresql && has_postgres && return
  done
  fail "the tests of to_sql need PostgreSQL's server. Install postgresql (Debian, Ubuntu," \
    "conda-forge, Homebrew) or postgresql-server (Fedora), and put its programs on the PATH."
}

# build_fact KEY [PYTHON...]: one entry of fleetglm.build_info().
build_fact() {
  local key=$1
  shift
  "${@:-python}" -c "import fleetglm; print(fleetglm.build_info()['$key'])"
}
