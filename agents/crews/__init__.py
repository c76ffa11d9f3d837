"""Share work among this machine's cores or a Ray cluster's, and keep what is finished."""
