# The members of exceptions, of super and of struct sequences have docstrings.
# level: detail
# needs: import sys, builtin OSError, builtin slice, builtin super, builtin type
# exercises: member_get_doc, initialize_members
# since: 3.9
import sys
for member in OSError.errno, super.__self__, type(sys.float_info).epsilon, slice.start:
    print(member.__name__, type(member.__doc__))
