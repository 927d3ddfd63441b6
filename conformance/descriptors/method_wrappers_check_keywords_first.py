# classmethod and staticmethod refuse a keyword before they count their arguments.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin classmethod, builtin len, builtin staticmethod
# exercises: cm_init, sm_init
# since: 3.9
for wrapper in classmethod, staticmethod:
    try:
        wrapper(first=len, second=len)
    except TypeError as error:
        print(error)
