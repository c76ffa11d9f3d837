"""The ids in Gymnasium's and PettingZoo's registries: one for each shipped scenario, and one for users' own."""

import gymnasium
import pettingzoo

from mechgym.core.files import shipped_files

CUSTOM = "custom"


def scenarios() -> list[str]:
    """The names of the shipped scenarios."""
    return list(shipped_files("scenarios"))


def env_id(name: str) -> str:
    return f"mechgym/{name}-v0"


def register_envs() -> None:
    for name in (*scenarios(), CUSTOM):
        if env_id(name) in gymnasium.registry:
            continue
        scenario = {"scenario": None if name == CUSTOM else name}
        gymnasium.register(
            env_id(name),
            entry_point="mechgym.api:gym_env",
            vector_entry_point="mechgym.api:vector_env",
            kwargs=scenario,
            # The envs check their own input, and without wrappers their methods are within reach.
            order_enforce=False,
            disable_env_checker=True,
        )
        for kind in ("aec", "parallel"):
            pettingzoo.register(kind, env_id(name), f"mechgym.api:{kind}_env", kwargs=scenario)
