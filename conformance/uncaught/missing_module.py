# Importing a missing module ends the program.
# level: language
# needs:
# exercises: import_find_and_load
# since: 3.9
print("before")
import no_such_module_anywhere
