"""Gymnasium's ids: one for each shipped scenario, and one for users' own."""

import gymnasium

from mechgym.core.files import shipped_files


def scenarios() -> list[str]:
    """The names of the shipped scenarios."""
    return list(shipped_files("scenarios"))


def register_envs() -> None:
    for name in (*scenarios(), "custom"):
        if f"mechgym/{name}-v0" not in gymnasium.registry:
            gymnasium.register(
                f"mechgym/{name}-v0",
                entry_point="mechgym.api:gym_env",
                vector_entry_point="mechgym.api:vector_env",
                kwargs={} if name == "custom" else {"scenario": name},
                # The envs check their own input, and without wrappers their methods are within reach.
                order_enforce=False,
                disable_env_checker=True,
            )
