# A staticmethod object can be called directly.
# level: language
# needs:
# exercises: sm_call
# since:
print(staticmethod(max)(1, -2, key=abs))
