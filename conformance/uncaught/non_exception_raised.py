# Raising a string ends the program with TypeError.
# level: language
# needs: exceptions
# exercises: do_raise
# since: 3.9
print("before")
raise "text"
