# classmethod and staticmethod pass on __isabstractmethod__.
# level: language
# needs: functions, builtin classmethod, builtin staticmethod
# exercises: cm_get___isabstractmethod__
# since: 3.9
def f():
    pass
c, s = classmethod(f), staticmethod(f)
print(c.__isabstractmethod__, s.__isabstractmethod__)
f.__isabstractmethod__ = True
print(c.__isabstractmethod__, s.__isabstractmethod__)
