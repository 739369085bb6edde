"""Prints where our profiles differ from litellm's model table: python scripts/compare_models.py TABLE.json

The table is `model_prices_and_context_window_backup.json`, inside the litellm package. A difference is a reason to read
the vendor's docs, as either side may be the one that is wrong. Models that have been shut down are passed over.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from truestop import ChatModel, ConfigurationError, Profile
from truestop.providers.profiles import EFFORTS

CLOUDS = {
    "bedrock_converse": "anthropic",
    "vertex_ai-anthropic_models": "anthropic",
    "vertex_ai-language-models": "gemini",
}


def main(table: Path) -> None:
    compared = 0
    differing = 0
    unknown = []
    for name, theirs in json.loads(table.read_text(encoding="utf-8")).items():
        is_served = theirs.get("deprecation_date", "9999") > date.today().isoformat()
        if theirs.get("mode") not in ("chat", "responses") or not is_served:
            continue
        try:
            ours = our_profile(name, theirs["litellm_provider"])
        except ConfigurationError:  # A provider that we have no prefix for.
            continue
        if ours == Profile():
            unknown.append(name)
            continue
        compared += 1
        found = list(differences(ours, theirs))
        if found:
            differing += 1
            print(f"{name}: {'; '.join(found)}")
    print(f"\nNo profile: {', '.join(unknown)}")
    print(f"\n{compared} models compared, {differing} differ, {len(unknown)} have no profile.")


def our_profile(name: str, provider: str) -> Profile:
    prefix = CLOUDS.get(provider, provider)
    model = name.removeprefix(f"{provider}/")
    return ChatModel(f"{prefix}/{model}", base_url="http://localhost").profile


def differences(ours: Profile, theirs: dict) -> Iterator[str]:
    """Yield a line for each fact that both sides know and on which they differ."""
    facts = {
        "most output": (ours.max_output_tokens, theirs.get("max_output_tokens")),
        "reads images": (bool(ours.images), theirs.get("supports_vision")),
        "forced calls": (ours.forced_calls != "never", theirs.get("supports_forced_tool_use")),
    }
    if theirs["litellm_provider"] == "openai":
        facts["on Chat"] = (ours.chat_takes != "nothing", theirs["mode"] == "chat")
    if ours.efforts is not None:
        for effort in EFFORTS:
            facts[f"effort {effort}"] = (effort in ours.efforts, takes_effort(theirs, effort))
    for what, (here, there) in facts.items():
        if here is not None and there is not None and here != there:
            yield f"{what}: {here} here, {there} there"


def takes_effort(theirs: dict, effort: str) -> bool | None:
    """Return whether litellm says that the model takes this effort, or None if it does not say."""
    levels = theirs.get("reasoning_effort_levels")
    if levels:
        return effort in levels
    return theirs.get(f"supports_{effort}_reasoning_effort")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
