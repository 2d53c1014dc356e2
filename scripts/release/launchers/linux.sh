#!/bin/sh
script=$(readlink -f "$0")
folder=$(dirname "$script")

# A file manager gives a script no window, and there would be no way to stop the server.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$PARLOUR_IN_TERMINAL" ]; then
  export PARLOUR_IN_TERMINAL=1
  for terminal in 'gnome-terminal --' 'ptyxis --' 'konsole -e' 'xfce4-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
    command -v "${terminal% *}" >/dev/null && exec "${terminal% *}" "${terminal#* }" "$script" "$@"
  done
fi

"$folder/node/node" "$folder/app/cli/parlour.js" serve --open "$@" && exit
status=$?
if [ -t 0 ]; then
  case ${LC_ALL:-${LC_MESSAGES:-$LANG}} in
    es*) echo 'Pulsa Enter para cerrar esta ventana.' ;;
    fr*) echo 'Appuyez sur Entrée pour fermer cette fenêtre.' ;;
    de*) echo 'Enter schließt dieses Fenster.' ;;
    pt*) echo 'Pressione Enter para fechar esta janela.' ;;
    ar*) echo 'لإغلاق هذه النافذة Enter.' ;;
    *) echo 'Press Enter to close this window.' ;;
  esac
  read -r _
fi
exit $status
