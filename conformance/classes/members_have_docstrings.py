# The members of exceptions, of super and of struct sequences have docstrings.
# level: detail
# needs:
# exercises: member_get_doc, initialize_members
# since:
import sys
for member in OSError.errno, super.__self__, type(sys.float_info).epsilon, slice.start:
    print(member.__name__, type(member.__doc__))
