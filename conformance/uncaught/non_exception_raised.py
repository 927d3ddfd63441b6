# Raising a string ends the program with TypeError.
# level: language
# needs:
# exercises: do_raise
# since:
print("before")
raise "text"
