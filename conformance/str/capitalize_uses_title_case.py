# The first letter goes to title case, not upper case.
# level: language
# needs: builtin ascii
# exercises: do_capitalize
# since: 3.9
print(ascii("\u01c6A".capitalize()), "\ufb01N".capitalize(), "\xdfa".capitalize())
