"""Is told: ModuleNotFoundError"""

import a_library_that_is_not_installed

choose = a_library_that_is_not_installed.choose
