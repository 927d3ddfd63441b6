# Letters beyond the first plane have case too.
# level: language
# needs: builtin ascii
# exercises: do_lower
# since: 3.9
print(ascii("\U00010400".lower()), ascii("\U00010428".upper()))
