# The text of -c loses the indentation that its lines share.
# level: detail
# needs:
# exercises: pymain_run_command
# since:
from _run import run

print(run("-Sc", "\n    if 1:\n        print('''a\n  \n    b''')\n"))
