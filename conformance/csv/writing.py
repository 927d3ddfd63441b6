# Each kind of quoting.
# level: language
# needs: keyword-arguments, floats, import csv, import sys, builtin range
# exercises: csv_writerow
# since: 3.12
import csv, sys
for quoting in range(6):
    writer = csv.writer(sys.stdout, quoting=quoting, escapechar="\\", lineterminator="\n")
    writer.writerow(["a,b", 'c"', 1.5, None, ""])
