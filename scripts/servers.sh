#!/usr/bin/env bash
# Runs Ollama (127.0.0.1:11434) and llama.cpp (127.0.0.1:8080), both serving a 360M model named `smol`.
# Usage: scripts/servers.sh start|stop. The first start needs micromamba and about 4.3 GB in .servers/.
set -euo pipefail

templates=$(cd "$(dirname "$0")/smol" && pwd)
mkdir -p "$templates/../../.servers"
cd "$templates/../../.servers"
export PATH=$PWD/ollama-env/bin:$PATH OLLAMA_HOST=127.0.0.1:11434 OLLAMA_NO_CLOUD=1 OLLAMA_MODELS=$PWD/ollama-models

install() {
    [ -f installed ] && return
    command -v micromamba >/dev/null || { echo "micromamba is needed to install the servers; put it on PATH." >&2; exit 1; }
    # Two environments: in a shared one, Ollama loads llama.cpp's libggml and crashes.
    micromamba create -q -y -p ./ollama-env -c conda-forge 'ollama=0.24.0=cpu*'
    micromamba create -q -y -p ./llama-env -c conda-forge 'llama.cpp=9222=cpu*'
    python3 -m venv venv
    venv/bin/pip install -q huggingface_hub gguf
    venv/bin/hf download HuggingFaceTB/SmolLM2-360M-Instruct --local-dir hf \
        --include '*.json' --include model.safetensors --exclude 'onnx/*'
    touch installed
}

build_model() {
    if [ ! -f smol.gguf ]; then
        echo 'FROM ./hf' >Modelfile
        ollama create base -q q8_0
        # The import picks the wrong pre-tokenizer, which garbles tool arguments.
        venv/bin/gguf-new-metadata --force --pre-tokenizer smollm \
            "$(ollama show base --modelfile | sed -n 's/^FROM //p')" smol.gguf
    fi
    cp "$templates/Modelfile" .
    ollama create smol
}

running() { [ -f "$1.pid" ] && ps -p "$(cat "$1.pid")" -o comm= | grep -q "$1"; }
wait_for() { curl -fs --retry 60 --retry-delay 1 --retry-all-errors -o /dev/null "$1"; }

start() {
    install
    if ! running ollama; then
        HOME=$PWD nohup ollama serve >ollama.log 2>&1 &
        echo $! >ollama.pid
        wait_for "$OLLAMA_HOST"
        running ollama || { echo "Ollama did not start (is port 11434 taken?). See .servers/ollama.log." >&2; exit 1; }
        build_model >model.log 2>&1 || { echo "Building the model failed. See .servers/model.log." >&2; exit 1; }
    fi
    if ! running llama; then
        nohup llama-env/bin/llama-server -m smol.gguf -a smol --host 127.0.0.1 --port 8080 -t 1 -c 1024 -np 1 \
            --offline --no-ui --chat-template-file "$templates/tools.jinja" >llama.log 2>&1 &
        echo $! >llama.pid
        wait_for 127.0.0.1:8080/health
    fi
    echo "Ollama and llama.cpp are up. Stop them with: scripts/servers.sh stop"
}

stop() {
    for server in ollama llama; do
        if running $server; then kill "$(cat $server.pid)"; fi
        rm -f $server.pid
    done
}

case "${1:-}" in
    start | stop) "$1" ;;
    *) echo "usage: $0 start|stop" >&2; exit 2 ;;
esac
