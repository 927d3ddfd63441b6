# A mode is shown as ls shows it.
# level: language
# needs: import stat, builtin oct
# exercises: stat_filemode
# since: 3.9
import stat
for mode in 0o100644, 0o041777, 0o124755, 0o102600, 0o010000:
    print(stat.filemode(mode), stat.S_ISDIR(mode), oct(stat.S_IMODE(mode)))
