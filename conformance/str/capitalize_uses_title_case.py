# The first letter goes to title case, not upper case.
# level: language
# needs:
# exercises: do_capitalize
# since:
print(ascii("\u01c6A".capitalize()), "\ufb01N".capitalize(), "\xdfa".capitalize())
