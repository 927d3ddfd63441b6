# __getattr__ is bound by the descriptor protocol.
# level: language
# needs: functions, variadic-parameters, decorators, classes, builtin staticmethod
# exercises: call_attribute
# since: 3.9
class C:
    @staticmethod
    def __getattr__(*a):
        return a
print(C().x)
