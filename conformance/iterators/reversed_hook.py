# reversed returns whatever __reversed__ does.
# level: language
# needs:
# exercises: reversed_new_impl
# since:
class C:
    def __reversed__(self):
        return "anything"
print(reversed(C()))
