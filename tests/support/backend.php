<?php
// Stands between Apache and the sandbox, and passes on only what PHP itself was given of each request.

// Laravel refuses in this way what is over PHP's limit.
if ((int) ($_SERVER['CONTENT_LENGTH'] ?? 0) > ini_parse_quantity(ini_get('post_max_size'))) {
    http_response_code(413);
    exit('{"message":""}');
}

$type = $_SERVER['CONTENT_TYPE'] ?? '';
$body = file_get_contents('php://input');
if (str_starts_with($type, 'multipart/')) {
    $boundary = bin2hex(random_bytes(16));
    $type = "multipart/form-data; boundary=$boundary";
    $body = '';
    foreach ($_FILES as $field => $file) {
        if ($file['error'] !== UPLOAD_ERR_OK) continue;
        $body .= "--$boundary\r\nContent-Disposition: form-data; name=\"$field\"; filename=\"{$file['name']}\"\r\n\r\n";
        $body .= file_get_contents($file['tmp_name']) . "\r\n";
    }
    $body .= "--$boundary--\r\n";
}

$headers = [
    "Host: {$_SERVER['HTTP_HOST']}",
    "X-Forwarded-Proto: {$_SERVER['REQUEST_SCHEME']}",
    "Authorization: {$_SERVER['HTTP_AUTHORIZATION']}",
    "Content-Type: $type",
];
$request = ['method' => $_SERVER['REQUEST_METHOD'], 'header' => $headers, 'content' => $body];
$context = stream_context_create(['http' => $request + ['ignore_errors' => true, 'follow_location' => false]]);
$answer = file_get_contents($_SERVER['SANDBOX_URL'] . $_SERVER['REQUEST_URI'], false, $context);

http_response_code((int) explode(' ', $http_response_header[0])[1]);
foreach (preg_grep('/^(content-type|location):/i', $http_response_header) as $header) header($header);
echo $answer;
