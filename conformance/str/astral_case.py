# Letters beyond the first plane have case too.
# level: language
# needs:
# exercises: do_lower
# since:
print(ascii("\U00010400".lower()), ascii("\U00010428".upper()))
