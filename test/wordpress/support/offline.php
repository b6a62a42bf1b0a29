<?php
// WP_HTTP_BLOCK_EXTERNAL still lets the site call itself, which a server with one worker could never answer.
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This site makes no requests.' ) );
add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
