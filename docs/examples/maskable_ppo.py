"""Train stock MaskablePPO, and let it play. Needs the `train` extra.

python maskable_ppo.py [STEPS]
mechgym evaluate delta-dust-duel maskable_ppo:Trained random
"""

import sys
from typing import Any

from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecMonitor

import mechgym

FILE = "maskable_ppo.zip"


class Trained:
    def __init__(self) -> None:
        self.model = MaskablePPO.load(FILE)  # this unpickles, so load only your own

    def act_batch(self, observations: dict[str, Any]) -> Any:
        return self.model.predict(observations, action_masks=observations["action_mask"], deterministic=True)[0]


if __name__ == "__main__":
    envs = VecMonitor(mechgym.sb3_vec_env("delta-dust-duel", num_envs=32, opponent="random"))
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=64, batch_size=512, n_epochs=2, seed=0, verbose=1)
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 200_000, log_interval=10).save(FILE)
