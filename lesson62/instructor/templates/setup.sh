#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It may be Ubuntu, Fedora, Rocky or CentOS.
set -euo pipefail
cd "$(dirname "$0")"

if command -v apt-get >/dev/null; then
    apt-get update
    apt-get install -y libseccomp2 curl ca-certificates
else
    manager=$(command -v dnf || command -v yum)
    "$manager" install -y libseccomp ca-certificates tar gzip
    command -v curl >/dev/null || "$manager" install -y curl
fi

# The image's own Python is too old for the kit. uv has builds for any Linux.
export UV_UNMANAGED_INSTALL=/opt/lesson62/uv
export UV_PYTHON_INSTALL_DIR=/opt/lesson62/python
export UV_PYTHON_BIN_DIR=/opt/lesson62/bin
trap 'echo "Python 3.15 could not be set up; the cause is above. Build the autograder again." >&2' ERR
curl -LsSf --connect-timeout 20 https://astral.sh/uv/install.sh | sh
"$UV_UNMANAGED_INSTALL/uv" python install 3.15
chmod -R a+rX /opt/lesson62
"$UV_PYTHON_BIN_DIR/python3.15" --version
