# The truth of a condition is tested even when the branch is empty.
# level: language
# needs:
# exercises: remove_redundant_jumps
# since:
class C:
    def __bool__(self):
        print("bool")
        return True
if C():
    pass
