# Under -X no_debug_ranges, positions have lines but no columns.
# level: detail
# needs: import subprocess, import sys
# exercises: remove_column_info
# since: 3.14
import subprocess, sys
subprocess.run([sys.executable, "-S", "-X", "no_debug_ranges", "-c", "print(list(compile('a +\\\\\\n b', '', 'eval').co_positions()))"])
