# The visible fields are the positions of a class pattern.
# level: language
# needs:
# exercises: initialize_structseq_dict
# since:
import os

print(os.terminal_size.__match_args__)
