# Users and groups are found by id or by name.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, floats, big-ints, import grp, import pwd, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: pwd_getpwnam_impl
# since: 3.10
import grp
import pwd

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

user, group = pwd.getpwuid(0), grp.getgrgid(0)
print(pwd.getpwnam(user.pw_name) == user, user in pwd.getpwall(), grp.getgrnam(name=group.gr_name) == group)
attempt(lambda: pwd.getpwuid(2**70))
attempt(lambda: pwd.getpwuid(-1))
attempt(lambda: pwd.getpwnam("a\0"))
attempt(lambda: grp.getgrnam("no such group"))
attempt(lambda: grp.getgrgid(1.0))
