"""A masked rollout through TorchRL's PettingZoo wrapper. Needs `torchrl`.

python torchrl_rollout.py
"""

from torchrl.envs import PettingZooWrapper, check_env_specs

import mechgym

if __name__ == "__main__":
    for make in (mechgym.aec_env, mechgym.parallel_env):
        battle = make("delta-dust-squadron", control="unit", ending_info=False)  # TorchRL takes no text in an info
        teams = {side: [name for name in battle.possible_agents if name.startswith(side)] for side in ("blue", "red")}
        env = PettingZooWrapper(battle, group_map=teams, use_mask=True, categorical_actions=True, seed=0)
        check_env_specs(env)
        steps = env.rollout(10_000)
        print(f"{make.__name__}: {len(steps)} steps, with the groups {list(env.group_map)}")
