# capitalize raises the first character only, and lowers the rest.
# level: language
# needs:
# exercises: do_capitalize
# since: 3.9
print(["hELLO wORLD".capitalize(), " aB".capitalize(), "".capitalize()])
