#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It may be Ubuntu, Fedora, Rocky or CentOS.
set -eu
cd "$(dirname "$0")"

if command -v apt-get >/dev/null; then
    apt-get update
    apt-get install -y python3 libseccomp2 curl ca-certificates
else
    manager=$(command -v dnf || command -v yum)
    "$manager" install -y python3 libseccomp ca-certificates tar gzip
    command -v curl >/dev/null || "$manager" install -y curl
fi

# Students write for the Python that they have, so grade with a current one. uv has builds for any Linux.
export UV_UNMANAGED_INSTALL=/opt/lesson62/uv UV_PYTHON_INSTALL_DIR=/opt/lesson62/python
if curl -LsSf --connect-timeout 20 https://astral.sh/uv/install.sh | sh && "$UV_UNMANAGED_INSTALL/uv" python install; then
    chmod -R a+rX /opt/lesson62
else
    echo "No current Python could be fetched, so the image's own will grade." >&2
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 9) and "It is older than 3.9: choose a newer image.")'
fi
