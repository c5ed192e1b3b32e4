# Sourced by the other scripts: the packages that each job needs, and a way to install those that are missing.
# shellcheck shell=bash

# Each entry is a Debian package and the reason for it.
declare -ra PROGRAM_PACKAGES=(
  "g++|the C++20 compiler"
  "cmake|configures the build"
  "ninja-build|runs the build"
  "ccache|makes rebuilding quick"
  "qt6-base-dev|Qt 6 Widgets"
  "qt6-svg-dev|icons and SVG figures"
  "qt6-declarative-dev|the JavaScript engine that checks learners' code"
  "node-acorn|parses today's JavaScript for that engine"
  "qt6-qpa-plugins|lets Qt open a window, or draw without one"
  "qt6-wayland|lets Qt open a window under Wayland"
  "libgl-dev|Qt's build files ask for it"
  "nlohmann-json3-dev|reads exercise files"
  "libboost-dev|the long integers of exact values"
  "zlib1g-dev|reads compressed Tiled maps"
  "libzstd-dev|reads compressed Tiled maps"
  "libminizip-dev|reads the zip of a class's answers"
  "libpolyclipping-dev|resolves the fills and clips of SVG drawings"
  "fonts-stix|the typeface of formulas"
  "fonts-inter|the typeface of the window"
  "fonts-dejavu-core|the typeface of code"
)
# shellcheck disable=SC2034
declare -ra TEST_PACKAGES=(
  "librapidcheck-dev|generates the property tests' cases"
  "libgeos-dev|an independent oracle for the tests"
  "texlive-latex-base|checks that the derivations' LaTeX compiles"
  "poppler-utils|reads back the text of a PDF"
  "python3|runs the Python functions that are audited"
  "python3-jsonschema|checks the lessons against the file's schema"
)
# shellcheck disable=SC2034
declare -ra BENCHMARK_PACKAGES=(
  "libchipmunk-dev|a peer in the benchmarks"
  "libbox2d-dev|a peer in the benchmarks"
  "libx11-dev|watches for a window's first paint"
)

list_packages() {
  local entry
  for entry in "$@"; do printf '  %-20s %s\n' "${entry%%|*}" "${entry#*|}"; done
}

# Says how to get these Debian packages' equivalents, by the names in other-systems.tsv, where - is for none.
name_equivalents() {
  local -A installers=([dnf]="dnf install" [pacman]="pacman -S --needed" [zypper]="zypper install")
  local -a names=() unknown=()
  local manager entry name
  for manager in "${!installers[@]}" ""; do command -v "$manager" >/dev/null && break; done
  for entry in "$@"; do
    name=$(awk -v manager="$manager" -v package="${entry%%|*}" '
      NR == 1 { for (i = 2; i <= NF; i++) if ($i == manager) column = i }
      column && $1 == package && $column != "-" { print $column }' scripts/other-systems.tsv)
    if [[ $name ]]; then names+=("$name"); else unknown+=("$entry"); fi
  done
  echo "This system has no apt, so nothing is installed for you."
  if ((${#names[@]})); then echo "If the build fails, run: sudo ${installers[$manager]} ${names[*]}"; fi
  ((${#unknown[@]})) || return 0
  echo "Carom needs the equivalents of these Debian packages too. \"npm install -g acorn\" gives node-acorn's."
  list_packages "${unknown[@]}"
}

# Installs the program's packages and those given.
install_packages() {
  install_only "${PROGRAM_PACKAGES[@]}" "$@"
}

# Installs the packages given, where they are missing. Says all that it says on standard error.
install_only() {
  local -a wanted=("$@") missing=() as_root=()
  local entry
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -f build/release/build.ninja ]] || name_equivalents "${wanted[@]}"
    return
  fi
  for entry in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${entry%%|*}" 2>/dev/null) == installed ]] || missing+=("$entry")
  done
  ((${#missing[@]})) || return 0

  echo "Installing these packages with apt:"
  list_packages "${missing[@]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo here. Ask for: apt-get install ${missing[*]%%|*}"
      return 1
    fi
    echo "That needs root, so sudo may ask for your password."
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "Could not refresh the package lists; trying with the old ones."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]%%|*}"
} >&2
