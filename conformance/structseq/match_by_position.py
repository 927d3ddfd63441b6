# The visible fields are the positions of a class pattern.
# level: detail
# needs: import os
# exercises: initialize_structseq_dict
# since: 3.10
import os

print(os.terminal_size.__match_args__)
