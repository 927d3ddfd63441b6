# __getattr__ is bound by the descriptor protocol.
# level: language
# needs:
# exercises: call_attribute
# since:
class C:
    @staticmethod
    def __getattr__(*a):
        return a
print(C().x)
