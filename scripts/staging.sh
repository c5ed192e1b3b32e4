# Sourced by the scripts that pack Carom up with all that it needs, from a Debian system's packages.
# shellcheck shell=bash

# version_of BUILD_FOLDER
version_of() {
  sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

# add_licences FOLDER PACKAGE...: each one's copyright file, the texts that those refer to, and a list of the sources.
add_licences() {
  local package
  for package in "${@:2}"; do install -Dm644 "/usr/share/doc/$package/copyright" "$1/$package.txt"; done
  cp -rL /usr/share/common-licenses "$1"
  dpkg-query -W -f '${source:Package}=${source:Version}\n' "${@:2}" >>"$1/SOURCES.txt"
  {
    echo "The libraries and fonts here are from these source packages of $(lsb_release -ds)."
    echo "\"apt-get source NAME=VERSION\" fetches one. Any shared library may be replaced by your own build of it."
    grep -x '\S*=\S*' "$1/SOURCES.txt" | sort -u
  } >"$1/SOURCES.new"
  mv "$1/SOURCES.new" "$1/SOURCES.txt"
}

# stage BUILD_FOLDER DESTINATION: the program, its fonts, and the licences of those and of what is compiled into it.
stage() {
  install_only "lsb-release|names the system that the libraries come from"
  rm -rf "$2"
  cmake --install "$1" --component program --strip --prefix "$2" >/dev/null
  install -Dm644 -t "$2/share/carom/fonts" /usr/share/fonts/opentype/stix-word/*.otf \
    /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold,BoldItalic}.otf \
    /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono,Mono-Bold}.ttf
  add_licences "$2/licences" fonts-stix fonts-inter fonts-dejavu-core node-acorn nlohmann-json3-dev \
    "$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)"
}
