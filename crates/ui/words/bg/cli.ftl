cli-io-failed = Грешка при вход или изход: { $reason }
cli-no-window = Това копие е компилирано без прозорец. Махнете --window, за да играете в терминала.
cli-level-needs-book = --level избира ниво от сборника с главоблъсканици: undercroft play puzzle --level N
cli-no-such-level = Нивата в сборника са номерирани от 1 до { $levels }.
cli-built-in = { $game } (вградената игра)
cli-folder-for-file = { $folder } е папка. Може би имахте предвид { $file }?
cli-resuming = Продължава последният запис: { $file }.
cli-verified = Повторението съвпада със записа до последния му ход: { $turns }.
