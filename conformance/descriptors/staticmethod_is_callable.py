# A staticmethod object can be called directly.
# level: language
# needs: keyword-arguments, builtin abs, builtin max, builtin staticmethod
# exercises: sm_call
# since: 3.10
print(staticmethod(max)(1, -2, key=abs))
