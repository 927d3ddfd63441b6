# Each kind of quoting.
# level: language
# needs:
# exercises: csv_writerow
# since:
import csv, sys
for quoting in range(6):
    writer = csv.writer(sys.stdout, quoting=quoting, escapechar="\\", lineterminator="\n")
    writer.writerow(["a,b", 'c"', 1.5, None, ""])
