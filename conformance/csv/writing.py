# Each kind of quoting.
import csv, sys
for quoting in range(6):
    writer = csv.writer(sys.stdout, quoting=quoting, escapechar="\\", lineterminator="\n")
    writer.writerow(["a,b", 'c"', 1.5, None, ""])
